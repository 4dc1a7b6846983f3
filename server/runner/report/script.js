// Draws a slime.v1.Report. Whatever comes from the data enters the page as a text node or a plain attribute.
"use strict";

const report = JSON.parse(document.getElementById("report").textContent);
const summary = report.summary;
const rows = summary.standings.map((standing, i) => ({...standing, ...report.details[i]}));
const bots = rows.filter(row => row.name !== "wild");

const PERIOD_SECONDS = 10;
const FALL_GRID_SIDE = 32;
const MOST_IN_MATRIX = 60;
const COLOURS = ["#17a05a", "#2f7fd6", "#e0791f", "#b457b8", "#d1495b", "#1499a8", "#a38a00", "#6c63d9", "#7d8a83"];
const DASHES = ["", "7 3", "2 3"];
const HEAT = ["#14182b", "#48307c", "#a83a74", "#ec7043", "#fbe98a"];

const sum = numbers => numbers.reduce((total, number) => total + number, 0);
const most = numbers => numbers.reduce((a, b) => Math.max(a, b), 0);
const whole = number => number.toLocaleString("en");
const percent = (share, digits = 1) => (100 * share).toFixed(digits) + "%";
const clock = seconds => Math.floor(seconds / 60) + ":" + String(Math.floor(seconds % 60)).padStart(2, "0");

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.flat(2));
  return element;
}
const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const faint = text => html("span", {class: "faint"}, text);
const nameOf = row => html("bdi", {class: row.name === "wild" ? "name wild" : "name", title: row.name}, row.name);
const cell = (...children) => html("td", {}, ...children);
const table = (headings, lines, attributes = {}) =>
  html("table", attributes, html("tr", {}, headings.map(heading => html("th", {}, heading))),
       lines.map(cells => html("tr", {}, cells)));

// A point with its error bar, on an axis from `least` to `greatest`, with a dashed line at `mark`.
function errorBar(value, low, high, {least, greatest, mark}) {
  const at = number => 100 * Math.min(1, Math.max(0, (number - least) / (greatest - least || 1)));
  return html("td", {class: "wide"}, html("div", {class: "range"},
    html("div", {class: "zero", style: `left:${at(mark)}%`}),
    html("div", {class: "span", style: `left:${at(low)}%;width:${at(high) - at(low)}%`}),
    html("div", {class: "point", style: `left:${at(value)}%`})));
}

const winRate = (rate, low, high) => cell(percent(rate), " ", faint(`${(100 * low).toFixed(1)}–${percent(high)}`));

function facts() {
  const entries = {Matches: whole(summary.matches), Bots: whole(bots.length),
                   "Median length": clock(summary.median_match_seconds), Draws: whole(summary.draws)};
  return Object.entries(entries).map(([term, value]) => html("div", {}, html("dt", {}, term), html("dd", {}, value)));
}

function notices() {
  const {comparison, story} = summary;
  const sentences = [];
  if (report.missing) sentences.push(`${whole(report.missing)} matches of this run are not counted here.`);
  if (story) sentences.push(`${whole(story.finished)} stories were finished, and ${whole(story.lost)} lost.`);
  if (comparison) {
    const {first, second} = comparison;
    const verdicts = {first: `${first} is better.`, second: `${second} is better.`, even: "They are about even.",
                      undecided: "It is not yet known which is better."};
    sentences.push(`${verdicts[comparison.verdict]} Of ${whole(comparison.pairs)} pairs, ${first} was ahead in ` +
                   `${whole(comparison.first_ahead)} and ${second} in ${whole(comparison.second_ahead)}.`);
  }
  return sentences.map(sentence => html("p", {}, sentence));
}

function ratings() {
  // A retired bot, or one hopeless interval, must not squeeze all the others.
  const active = rows.filter(row => !row.retired);
  const axis = {least: -most(active.map(row => -Math.max(row.rating_low, row.rating - 2))),
                greatest: most(active.map(row => Math.min(row.rating_high, row.rating + 2))), mark: 0};
  const faultBadge = row => row.retired ? "retired" : row.crashes + row.timeouts ? "faults" : "";
  const lines = rows.map((row, i) => [
    cell(html("span", {class: "rank"}, i + 1), nameOf(row),
         faultBadge(row) ? html("span", {class: "badge"}, faultBadge(row)) : []),
    row.rating < axis.least ? html("td", {class: "left"}, faint("← off the scale"))
                            : errorBar(row.rating, row.rating_low, row.rating_high, axis),
    cell(html("b", {}, row.rating.toFixed(2)), " ", faint("±" + (row.rating_high - row.rating).toFixed(2))),
    winRate(row.win_rate, row.win_rate_low, row.win_rate_high),
    cell(whole(row.wins)), cell(whole(row.seats)), cell(row.mean_place.toFixed(1))]);
  const zero = summary.rating_zero === "wild" ? "a wild slime" : "the mean";
  return [table(["Name", `Dashed: ${zero}`, "Rating", "Win rate", "Wins", "Seats", "Mean place"], lines)];
}

function headToHead() {
  const shown = rows.slice(0, MOST_IN_MATRIX);
  if (shown.length < 2) return [];
  const square = (i, j) => {
    const meetings = rows[i].ahead[j] + rows[j].ahead[i];
    if (!meetings) return html("td", {style: "background:var(--well)"});
    const share = rows[i].ahead[j] / meetings;
    const tint = `var(${share > 0.5 ? "--ahead" : "--behind"}) ${Math.abs(share - 0.5) * 170}%`;
    return html("td", {style: `background:color-mix(in srgb, ${tint}, var(--well))`,
                       title: `${rows[i].name} against ${rows[j].name}: ${whole(meetings)} meetings`},
                Math.round(100 * share));
  };
  const isCrowded = shown.length > 8;
  return [table(["", ...shown.map(nameOf)], shown.map((row, i) => [cell(nameOf(row)), shown.map((_, j) => square(i, j))]),
                {class: isCrowded ? "matrix crowded" : "matrix", style: `--cell:${isCrowded ? 32 : 90}px`}),
          shown.length < rows.length ? faint(`The best ${shown.length} of ${rows.length}.`) : []];
}

function survival() {
  const periods = most([1, ...rows.map(row => row.fallen.length)]);
  const x = period => 40 + 470 * period / periods;
  const y = share => 280 - 270 * share;
  const stride = 3 * Math.ceil(periods / 24);
  const chart = svg("svg", {class: "chart", viewBox: "0 0 525 302", role: "img", "aria-label": "Survival curves"},
    [0, 0.25, 0.5, 0.75, 1].map(share => [
      svg("line", {class: "grid", x1: x(0), x2: x(periods), y1: y(share), y2: y(share)}),
      svg("text", {x: 34, y: y(share) + 4, "text-anchor": "end"}, percent(share, 0))]),
    Array.from({length: Math.floor(periods / stride) + 1}, (_, i) =>
      svg("text", {x: x(i * stride), y: 297, "text-anchor": "middle"}, clock(i * stride * PERIOD_SECONDS))));

  const buttons = rows.map((row, i) => {
    let left = row.seats;
    const shares = [1, ...Array.from({length: periods}, (_, period) => (left -= row.fallen[period] ?? 0) / row.seats)];
    const pen = {class: "curve", stroke: row.name === "wild" ? COLOURS[8] : COLOURS[i % 8], "stroke-dasharray": DASHES[i % 3]};
    const curve = svg("polyline", {...pen, points: shares.map((share, period) => `${x(period)},${y(share)}`).join(" ")},
                      svg("title", {}, row.name));
    const button = html("button", {}, svg("svg", {}, svg("path", {...pen, d: "M0 5H24"})), nameOf(row));
    const show = isShown => {
      button.setAttribute("aria-pressed", isShown);
      curve.toggleAttribute("hidden", !isShown);
    };
    button.onclick = () => show(curve.hasAttribute("hidden"));
    show(i < 5 || i === rows.length - 1 || row.name === "wild");
    chart.append(curve);
    return button;
  });
  return [chart, html("div", {class: "legend"}, buttons)];
}

function heat(share) {
  const step = Math.min(HEAT.length - 2, Math.floor(share * (HEAT.length - 1)));
  return `color-mix(in srgb, ${HEAT[step + 1]} ${100 * (share * (HEAT.length - 1) - step)}%, ${HEAT[step]})`;
}

function falls() {
  const peak = most(report.falls);
  if (!peak) return [];
  const squares = report.falls.map((count, i) => ({count, x: i % FALL_GRID_SIDE, y: Math.floor(i / FALL_GRID_SIDE)}))
    .filter(({x, y}) => x < report.columns && y < report.rows)
    .map(({count, x, y}) => svg("rect", {x, y, width: 1, height: 1, style: `fill:${heat(count / peak)}`},
                                svg("title", {}, whole(count))));
  return [svg("svg", {class: "chart", viewBox: `0 0 ${report.columns} ${report.rows}`, "shape-rendering": "crispEdges",
                      role: "img", "aria-label": "Map of eliminations"}, squares),
          html("div", {class: "legend"}, faint("0"),
               html("div", {class: "scale", style: `background:linear-gradient(to right, ${HEAT})`}), faint(whole(peak)))];
}

function causes() {
  const kinds = Object.keys(summary.eliminations)
    .map((key, i) => ({key, label: key.replaceAll("_", " "), colour: COLOURS[(i + 1) % COLOURS.length]}))
    .filter(({key}) => summary.eliminations[key]);
  const total = sum(Object.values(summary.eliminations));
  const stack = counts => html("div", {class: "stack"}, kinds.filter(({key}) => counts[key]).map(({key, label, colour}) => {
    const share = counts[key] / sum(Object.values(counts));
    return html("div", {style: `flex:${100 * share} 0 0;background:${colour}`, title: `${label}: ${whole(counts[key])}`},
                share > 0.2 ? `${label} ${percent(share, 0)}` : "");
  }));
  const legend = kinds.map(({key, label, colour}) =>
    html("span", {}, html("span", {class: "swatch", style: `background:${colour}`}),
         `${label} ${percent(summary.eliminations[key] / total)}`));
  if (!total) return [];
  return [html("div", {class: "legend"}, legend),
          html("div", {class: "bars"}, rows.map(row => html("div", {}, nameOf(row), stack(row.eliminations))))];
}

function tables() {
  const dealt = report.tables.filter(({record}) => record.dealt);
  if (!dealt.length) return [];
  const axis = {least: 0, greatest: most(dealt.map(entry => entry.win_rate_high)),
                mark: sum(dealt.map(({record}) => record.wins)) / sum(dealt.map(({record}) => record.dealt))};
  return [table(["Table", "Dashed: all tables", "Win rate", "Duels won"], dealt.map(({record, win_rate_low, win_rate_high}) => [
    cell(html("b", {}, record.odds)), errorBar(record.wins / record.dealt, win_rate_low, win_rate_high, axis),
    winRate(record.wins / record.dealt, win_rate_low, win_rate_high),
    cell((record.duels_won / record.dealt).toFixed(2), " ", faint("each"))]))];
}

const rerun = (text, match) => [html("p", {}, text), html("code", {}, match.rerun + " --replays replays")];
const fold = (row, note, isOpen, ...children) =>
  html("details", isOpen ? {open: ""} : {}, html("summary", {}, nameOf(row), faint(note)), ...children);

function faults() {
  const faulty = bots.filter(row => row.faults.length);
  if (!faulty.length) return [html("p", {}, "No bot crashed or timed out.")];
  return faulty.map((row, i) =>
    fold(row, `crashes: ${whole(row.crashes)} · timeouts: ${whole(row.timeouts)}${row.retired ? " · retired" : ""}`, i === 0,
         row.faults.map(match => rerun(`Match ${match.match}, tick ${match.fault.tick}: it ${match.fault.text}.`, match))));
}

function reruns() {
  return bots.filter(row => row.best).map((row, i) =>
    fold(row, `best place ${row.best.place} · worst place ${row.worst.place}`, i === 0,
         rerun(`Best: match ${row.best.match}`, row.best), rerun(`Worst: match ${row.worst.match}`, row.worst)));
}

document.getElementById("subtitle").append(`${summary.preset} · seed ${summary.seed}`);
if (rows.length > 10) for (const id of ["causes", "tables"]) document.getElementById(id).classList.remove("half");
const sections = {facts, notices, ratings, "head-to-head": headToHead, survival, falls, causes, tables, faults, reruns};
for (const [id, draw] of Object.entries(sections)) {
  const children = draw();
  fill(document.getElementById(id), children.length ? {} : {hidden: ""}, children);
}
