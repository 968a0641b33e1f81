import type { WheelEvent } from 'react';

/** What lies over a pane would otherwise keep the wheel from the camera. */
export function passUnder({ clientX, clientY, nativeEvent }: WheelEvent): void {
  const under = document
    .elementsFromPoint(clientX, clientY)
    .find((element) => !element.closest('.marker, .things, .outlining'));
  under?.dispatchEvent(
    new window.WheelEvent('wheel', {
      bubbles: true,
      cancelable: true,
      clientX,
      clientY,
      deltaY: nativeEvent.deltaY,
      deltaMode: nativeEvent.deltaMode,
    }),
  );
}
