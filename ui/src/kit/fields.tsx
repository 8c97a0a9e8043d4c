import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { type Message, t } from "../language";

interface Words {
  label: string;
  /** One line that explains the setting. */
  help?: string;
}

interface Value<T> {
  value: T;
  onChange: (value: T) => void;
}

export type Options<T> = readonly (readonly [value: T, text: string | Message])[];

const wordsOf = (text: string | Message) => (typeof text === "string" ? text : t(text));

function FieldWords({ label, help }: Words) {
  return (
    <span class="field-words">
      <b>{label}</b>
      {help && <span class="muted">{help}</span>}
    </span>
  );
}

/** A control beside its name and explanation. */
export function Field({ children, ...words }: Words & { children: ComponentChildren }) {
  return (
    <div class="field">
      <FieldWords {...words} />
      {children}
    </div>
  );
}

export function Switch({ value, onChange, ...words }: Words & Value<boolean>) {
  return (
    <label class="field switch">
      <FieldWords {...words} />
      <input
        type="checkbox"
        class="cover"
        role="switch"
        aria-checked={value}
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span class="track" />
    </label>
  );
}

type OneOf<T> = Value<T> & { label: string; options: Options<T> };

/** One of a few values, all in view. */
export function Choice<T>({ label, options, value, onChange }: OneOf<T>) {
  const name = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {options.map(([option, text]) => (
        <label key={wordsOf(text)} class={option === value ? "chosen" : undefined}>
          <input
            type="radio"
            class="cover"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {wordsOf(text)}
        </label>
      ))}
    </div>
  );
}

export function ChoiceField<const T>({ help, ...choice }: OneOf<T> & Words) {
  return (
    <Field label={choice.label} help={help}>
      <Choice {...choice} />
    </Field>
  );
}

/** One of many values, in a menu. */
export function Select<T>({ label, options, value, onChange }: OneOf<T>) {
  const choose = (index: number) => {
    const option = options[index];
    if (option) onChange(option[0]);
  };
  return (
    <select
      class="input"
      aria-label={label}
      value={String(value)}
      onChange={(event) => choose(event.currentTarget.selectedIndex)}
    >
      {options.map(([option, text]) => (
        <option key={wordsOf(text)} value={String(option)}>
          {wordsOf(text)}
        </option>
      ))}
    </select>
  );
}
