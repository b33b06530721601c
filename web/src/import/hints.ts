const SETTING = /--set (?:'([\w.]+)=([^']*)'|([\w.]+)=(\S*?)(?=[.,;]?(?:\s|$)))/g;

/** The importer words its advice for the command line. Here its flags are fields of the form. */
export function inFormWords(message: string): string {
  return message
    .replace(SETTING, (_, quotedKey, quotedValue, key, value) => {
      const given = quotedValue ?? value;
      return `the setting “${quotedKey ?? key}${given ? ` = ${given}` : ""}”`;
    })
    .replace(/\b([Ss])ay the setting/g, (_, initial) => `${initial === "S" ? "U" : "u"}se the setting`)
    .replaceAll("--atlas", "the atlas")
    .replaceAll("--participants", "the participant table");
}

/** The settings that a message recommends, so that the form can offer them. */
export function settingsNamedIn(message: string): string[] {
  return Array.from(message.matchAll(SETTING), (match) => match[1] ?? match[3]);
}
