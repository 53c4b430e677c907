// A text field for a player's name.

const MAX_NAME_LENGTH = 64;

interface Props {
  label: string;
  value: string;
  placeholder?: string;
  onChange(name: string): void;
}

export function NameField({ label, value, placeholder, onChange }: Props) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        value={value}
        placeholder={placeholder}
        maxLength={MAX_NAME_LENGTH}
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
