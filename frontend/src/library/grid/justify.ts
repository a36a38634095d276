export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

interface Options {
  width: number;
  rowHeight: number;
  gap: number;
  /** Whether more items will follow. An unfilled last row is then left out, as it would move. */
  openEnded: boolean;
}

/**
 * Lays items of the given aspect ratios in rows that fill the width, as near to `rowHeight` as
 * they can. A row depends on no item after the next one, so appending never moves a placed box.
 */
export function justify(ratios: readonly number[], { width, rowHeight, gap, openEnded }: Options) {
  const boxes: Box[] = [];
  let top = 0;
  let row: number[] = [];

  const fillingHeight = (items: number[]) =>
    (width - gap * (items.length - 1)) / items.reduce((sum, ratio) => sum + ratio, 0);

  function place(height: number) {
    let left = 0;
    for (const ratio of row) {
      boxes.push({ left, top, width: ratio * height, height });
      left += ratio * height + gap;
    }
    top += height + gap;
    row = [];
  }

  for (const ratio of ratios) {
    if (row.length > 0) {
      const tooTallBy = fillingHeight(row) / rowHeight;
      const tooShortBy = rowHeight / fillingHeight([...row, ratio]);
      if (tooShortBy > tooTallBy) place(fillingHeight(row));
    }
    row.push(ratio);
    if (fillingHeight(row) <= rowHeight) place(fillingHeight(row));
  }
  if (row.length > 0 && !openEnded) place(rowHeight);

  return { boxes, height: Math.max(top - gap, 0) };
}

/** The same, with an empty band of the divider's height after so many items. */
export function justifyDivided(
  ratios: readonly number[],
  options: Options,
  divider: { after: number; height: number },
) {
  const above = justify(ratios.slice(0, divider.after), { ...options, openEnded: false });
  const below = justify(ratios.slice(divider.after), options);
  const shift = above.height + divider.height;
  return {
    boxes: [...above.boxes, ...below.boxes.map((box) => ({ ...box, top: box.top + shift }))],
    height: shift + below.height,
    dividerTop: above.height,
  };
}
