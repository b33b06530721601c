const LONGEST = 60;

/** A user's text as part of a file name that every system accepts. Different texts may give the same. */
export function fileNamePart(text: string): string {
  return (
    text
      .replaceAll(/[^A-Za-z0-9_-]+/g, "-")
      .slice(0, LONGEST)
      .replaceAll(/^-+|-+$/g, "") || "unnamed"
  );
}
