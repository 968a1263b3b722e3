import { type RefCallback, useCallback } from 'react';

const GAP = 8;

/**
 * For what floats at the foot of the window. Its height goes into a variable by which global.css
 * lengthens the page, so that a pager or a Save button can always be scrolled clear of it.
 */
export function useRoom(variable: '--bulk-bar' | '--task-tray'): RefCallback<HTMLElement> {
  return useCallback(
    (element: HTMLElement) => {
      const { style } = document.documentElement;
      const observer = new ResizeObserver(() =>
        style.setProperty(variable, `${element.offsetHeight && element.offsetHeight + GAP}px`),
      );
      observer.observe(element);
      return () => {
        observer.disconnect();
        style.removeProperty(variable);
      };
    },
    [variable],
  );
}
