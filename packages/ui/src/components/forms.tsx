import type { ComponentChildren, VNode } from 'preact'
import { useId } from 'preact/hooks'

interface FormProps {
  action: string
  /** Sent along unseen. */
  values?: Record<string, string | string[] | undefined>
  buttons: ComponentChildren
  children?: ComponentChildren
}

/**
 * A change, which the script posts with the token. A button's `data-working` shows while it is on its way,
 * and its `data-done` afterwards.
 */
export function Form({ action, values = {}, buttons, children }: FormProps): VNode {
  const hidden = Object.entries(values).flatMap(([name, given = []]) =>
    [given].flat().map((value) => <input type="hidden" name={name} value={value} />),
  )
  const controls = [buttons, <span class="working" role="status" />]
  const problem = <p class="problem" role="alert" />
  return (
    <form method="post" action={action} class={children ? 'stack' : 'actions'} autocomplete="off">
      {hidden}
      {children ? [children, problem, <div class="actions">{controls}</div>] : [controls, problem]}
    </form>
  )
}

interface FieldProps {
  label: string
  name: string
  /** For a part that joins a page later, where a generated id would repeat one of the page's. */
  id?: string
  hint?: ComponentChildren
  value?: string
  placeholder?: string
  required?: boolean
  autofocus?: boolean
  /** Makes it a text area. */
  rows?: number
  /** Makes it a list to choose from, as values and their labels. */
  options?: [value: string, label: string][]
}

export function Field({ label, hint, options, rows, value, ...rest }: FieldProps): VNode {
  const generated = useId()
  const id = rest.id ?? generated
  const common = { ...rest, id, 'aria-describedby': hint ? `${id}-hint` : undefined }
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {options ? (
        <select {...common}>
          {options.map(([each, text]) => (
            <option value={each} selected={each === value}>
              {text}
            </option>
          ))}
        </select>
      ) : rows ? (
        <textarea {...common} rows={rows} spellcheck={false} />
      ) : (
        <input {...common} value={value} autocapitalize="off" />
      )}
      {hint && (
        <span class="hint" id={`${id}-hint`}>
          {hint}
        </span>
      )}
    </div>
  )
}

interface CheckProps {
  name?: string
  value?: string
  checked?: boolean
  'data-all'?: boolean
  children: ComponentChildren
}

export function Check({ children, ...input }: CheckProps): VNode {
  return (
    <label class="check">
      <input type="checkbox" {...input} />
      <span class="grow">{children}</span>
    </label>
  )
}

export function Dialog({
  id,
  title,
  children,
}: {
  id: string
  title: string
  children: ComponentChildren
}): VNode {
  return (
    <dialog id={id} aria-labelledby={`${id}-title`}>
      <div class="stack">
        <h2 id={`${id}-title`}>{title}</h2>
        {children}
      </div>
    </dialog>
  )
}

export function Cancel(): VNode {
  return (
    <button type="button" data-closes>
      Cancel
    </button>
  )
}
