/**
 * A capturing `click` listener. When the first click of a double click removes its control, the second lands on
 * whichever control has moved under the pointer; this drops that click.
 */
export function createDoubleClickGuard(): EventListenerObject & EventListenerOptions {
  let previousControl: Element | null = null;
  return {
    capture: true,
    handleEvent(event: MouseEvent): void {
      const control = (event.target as Element).closest("button, summary, a");
      if (event.detail <= 1 || !control) previousControl = control;
      else if (control !== previousControl) {
        event.preventDefault();
        event.stopPropagation();
      }
    },
  };
}
