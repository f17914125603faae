/**
 * Wraps a drawing function so that it runs only when its data differs from the last call's.
 * Elements that are left alone keep their focus, and do not start their animations again.
 * @template {unknown[]} Data
 * @param {(...data: Data) => void} draw
 * @returns {(...data: Data) => void}
 */
export function whenChanged(draw) {
  let drawn = "";
  return (...data) => {
    const wanted = JSON.stringify(data);
    if (wanted === drawn) return;
    drawn = wanted;
    draw(...data);
  };
}
