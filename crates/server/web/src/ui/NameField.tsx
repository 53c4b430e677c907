const LONGEST_NAME = 64;

interface Props {
  label: string;
  value: string;
  onChange(name: string): void;
}

export function NameField({ label, value, onChange }: Props) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        value={value}
        maxLength={LONGEST_NAME}
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
