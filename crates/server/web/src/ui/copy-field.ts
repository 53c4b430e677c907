// Copies a field's text to the clipboard.

/** Resolves to whether it worked. If not, the text is at least selected. */
export async function copyField(field: HTMLInputElement | HTMLTextAreaElement | null): Promise<boolean> {
  if (!field) return false;
  field.select();
  // A plain-HTTP address on a LAN has no clipboard API, only the older command.
  const viaApi = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  return viaApi || document.execCommand('copy');
}
