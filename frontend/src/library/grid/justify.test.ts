import * as fc from "fast-check";
import { expect, test } from "vitest";
import { type Box, justify } from "./justify";

fc.configureGlobal({ seed: 1, numRuns: 300 });

const ratios = fc.array(fc.double({ min: 0.5, max: 3, noNaN: true }), { maxLength: 60 });
const frame = fc.record({
  width: fc.integer({ min: 320, max: 3840 }),
  rowHeight: fc.integer({ min: 110, max: 320 }),
  gap: fc.integer({ min: 0, max: 8 }),
});

test("two squares and a wide photo fill a row, and the rest keeps the usual height", () => {
  const layout = justify([1, 1, 2, 1], { width: 420, rowHeight: 110, gap: 10, openEnded: false });
  expect(layout).toEqual({
    height: 220,
    boxes: [
      { left: 0, top: 0, width: 100, height: 100 },
      { left: 110, top: 0, width: 100, height: 100 },
      { left: 220, top: 0, width: 200, height: 100 },
      { left: 0, top: 110, width: 110, height: 110 },
    ],
  });
});

test("every item keeps its shape and stays inside the grid", () => {
  fc.assert(
    fc.property(ratios, frame, (items, options) => {
      const { boxes, height } = justify(items, { ...options, openEnded: false });
      expect(boxes.map((box) => box.width / box.height)).toEqual(
        items.map((ratio) => expect.closeTo(ratio)),
      );
      for (const box of boxes) {
        expect(box.left + box.width).toBeLessThan(options.width + 1e-6);
        expect(box.top + box.height).toBeLessThan(height + 1e-6);
      }
    }),
  );
});

test("each box follows the last by one gap, and rows run from edge to edge", () => {
  fc.assert(
    fc.property(ratios, frame, (items, options) => {
      const { boxes } = justify(items, { ...options, openEnded: true });
      boxes.forEach((box, index) => {
        const next: Box | undefined = boxes[index + 1];
        if (next?.top === box.top) {
          expect(next.left).toBeCloseTo(box.left + box.width + options.gap);
          return;
        }
        expect(box.left + box.width).toBeCloseTo(options.width);
        if (next) expect(next.top).toBeCloseTo(box.top + box.height + options.gap);
      });
    }),
  );
});

test("a further page moves nothing that was placed", () => {
  fc.assert(
    fc.property(ratios, ratios, frame, (first, second, options) => {
      const before = justify(first, { ...options, openEnded: true }).boxes;
      const after = justify([...first, ...second], { ...options, openEnded: false }).boxes;
      expect(after.slice(0, before.length)).toEqual(before);
    }),
  );
});
