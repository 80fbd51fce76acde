/** The pin language in brief, for whoever is about to write a pin. */
export const PIN_PRIMER: string = `A pin is a JSON list of clauses, which must all hold. Select by identity, then state the value:
  {"find": QUERY, "are": [MATCH, …]}                 exactly these nodes, in this order
  {"find": QUERY, "count": 2}                        so many nodes; 0 is absence
  {"find": QUERY, "sum": QUERY}                      these numbers add up to that one
  {"find": QUERY, "sorted": "asc", "by": "number"}   or "desc"; by "number", "date" or "text"
  {"url": "/cart"}  {"title": "Cart"}  {"noNewText": true}   the last is how "no error" is pinned
A MATCH has any of "role", "name", "text", "has" (the text of something inside) and "state": {"checked": true}.
A QUERY is a MATCH that may also have "within": QUERY, "column": "Header" and "near": QUERY.
Strings match a whole text, in any case. {number} and {word} stand for a token that varies, {name} for a value.
  "Order #1003 is refunded": [{"find":{"column":"Status","near":{"text":"#1003"}},"are":[{"text":"Refunded"}]}]`
