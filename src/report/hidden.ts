const QUOTED_BLOCK = /^(?:[ \t]{0,3}>.*(?:\n|$)){1,2000}/gm;
const BOT_PHRASES =
  /(?:Likely|Possible|Confirmed) cause:|Possible regression:|What (?:is|may be) happening:|You wrote: “|Your (?:log|report) (?:shows|has)|Automated, from (?:resolved|known|earlier|the project)|<sub>Automated|please add\*\*|<!-- ?dejabug/;

/** Blanks quotations of the bot, which would otherwise feed its own words back as evidence. Lines keep their numbers. */
export function withoutBotQuotes(markdown: string): string {
  if (!BOT_PHRASES.test(markdown)) return markdown;
  return markdown.replace(QUOTED_BLOCK, (quote) => (BOT_PHRASES.test(quote) ? quote.replace(/.+/g, "") : quote));
}

/** Removes HTML comments from the lines of a text, which it is given in turn. One that never ends hides nothing. */
export function commentRemover(text: string): { remove(line: string, index: number): string; isOpen(): boolean } {
  const closed = text.slice(0, text.lastIndexOf("-->") + 1);
  const lastEnd = closed ? closed.length - closed.replaceAll("\n", "").length : -1;
  let open = false;

  function remove(line: string, index: number): string {
    let visible = "";
    let at = 0;
    while (at < line.length) {
      const next = line.indexOf(open ? "-->" : "<!--", at);
      const unending = !open && (index > lastEnd || (index === lastEnd && next > line.lastIndexOf("-->")));
      if (next < 0 || unending) return open ? visible : visible + line.slice(at);
      if (!open) visible += line.slice(at, next);
      at = next + (open ? 3 : 2);
      open = !open;
    }
    return visible;
  }
  return { remove, isOpen: () => open };
}
