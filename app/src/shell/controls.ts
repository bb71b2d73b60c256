/** While a GM looks through someone's eyes, their own table is still in the page, and none of its controls must be reached. */
export const controlsInPlay = (selector: string): HTMLElement[] =>
  [...document.querySelectorAll<HTMLElement>(selector)].filter((control) => !control.closest('[hidden]'));
