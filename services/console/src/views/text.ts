/** Returns `text` with its first letter in upper case. */
export function capitalizeText(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
