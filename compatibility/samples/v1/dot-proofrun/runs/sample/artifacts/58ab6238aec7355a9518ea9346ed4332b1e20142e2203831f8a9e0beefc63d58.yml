# url: /cart
# title: Shop
- generic:
  - heading "Cart" [level=1]
  - list:
    - listitem: Fern
    - listitem: Moss