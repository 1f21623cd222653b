import { type ComponentProps, type ReactNode, type SubmitEvent, useId } from 'react';
import { formatLabel } from './format.ts';

/** The props of a controlled `Input` or `Select`. */
export interface FieldBinding {
  value: string;
  onChange(event: { target: { value: string } }): void;
}

type InputProps = ComponentProps<'input'> & { label: string };
type FormProps = Omit<ComponentProps<'form'>, 'onSubmit'> & { onSubmit(data: FormData): void };

/** Passes the form's data to `onSubmit` instead of navigating. Unlike React's `action`, it keeps the values. */
export function Form({ onSubmit, ...rest }: FormProps): ReactNode {
  function handleSubmit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    onSubmit(new FormData(event.currentTarget));
  }
  return <form onSubmit={handleSubmit} {...rest} />;
}

export function Input({ label, ...rest }: InputProps): ReactNode {
  return (
    <label className="field">
      <span>{label}</span>
      <input {...rest} />
    </label>
  );
}

/** An input for a positive integer. It is required unless a `placeholder` shows its default. */
export function NumberInput(props: InputProps): ReactNode {
  return <Input type="number" min={1} required={props.placeholder === undefined} {...props} />;
}

interface SelectProps extends ComponentProps<'select'> {
  label: string;
  /** Pairs of an option's value and its text. */
  options: (readonly [string, string])[];
  /** If set, the text of a first option whose value is empty. */
  emptyText?: string;
}

/** Returns a `Select` option for each of the `names`, with the name's label as its text. */
export const toOptions = (names: readonly string[]): [string, string][] =>
  names.map((name) => [name, formatLabel(name)]);

export function Select({ label, options, emptyText, ...rest }: SelectProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} {...rest}>
        {emptyText && <option value="">{emptyText}</option>}
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

interface SegmentedControlProps<Value extends string> {
  label: string;
  value: Value;
  /** The text of each option, by its value. */
  options: Record<Value, string>;
  onChange(value: Value): void;
}

export function SegmentedControl<Value extends string>(props: SegmentedControlProps<Value>): ReactNode {
  const { label, value, options, onChange } = props;
  return (
    <fieldset className="segments" aria-label={label}>
      {(Object.keys(options) as Value[]).map((option) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {options[option]}
        </button>
      ))}
    </fieldset>
  );
}
