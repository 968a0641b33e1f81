const object = (event: Event): void => event.preventDefault();

/** While there is unsaved work, the page objects to being reloaded or left. */
export function guardUnload(unsaved: boolean): void {
  if (unsaved) window.addEventListener('beforeunload', object);
  else window.removeEventListener('beforeunload', object);
}
