const MIN_LINE = 12;
/** A shorter secret's base64 would turn up by chance, and a longer one is found by its lines or by decoding. */
const BASE64_LENGTHS = { min: 8, max: 200 };

/** The forms that a secret takes when Terraform's functions copy it. */
export function formsOf(secret: string): string[] {
  const lines = secret.includes('\n') ? secret.split('\n').map((line) => line.trim()) : [];
  const forms = [secret, ...lines.filter(isTelling)];
  if (/^[\w.-]*$/.test(secret)) return forms;

  const json = JSON.stringify(secret).slice(1, -1);
  const goJson = json.replaceAll(/[&<>]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);
  const query = new URLSearchParams({ v: secret }).toString().slice(2);
  const goQuery = query.replaceAll('%7E', '~').replaceAll('*', '%2A');
  return [...forms, json, goJson, query, goQuery, goQuery.replaceAll('+', '%20'), secret.replaceAll(' ', '%20')];
}

/** A line may be copied with another indentation. Armour, markup and the commands of a script say nothing. */
function isTelling(line: string): boolean {
  return line.length >= MIN_LINE && !/^(-----|#|<|- |["']?[\w./-]+["']?:( |$))|^[a-z -]+$/.test(line);
}

/** What a secret looks like inside the base64 of a longer text, at each of three offsets, in UTF-8 and PowerShell's UTF-16. */
export function base64FormsOf(secret: string): string[] {
  if (secret.length < BASE64_LENGTHS.min || secret.length > BASE64_LENGTHS.max) return [];
  const bytes = String.fromCharCode(...new TextEncoder().encode(secret));
  return [bytes, bytes.replaceAll(/./gs, '$&\0')].flatMap((binary) =>
    [0, 1, 2].map((skipped) => btoa(binary.slice(skipped, binary.length - ((binary.length - skipped) % 3)))),
  );
}
