for (const holder of document.querySelectorAll(".figure")) {
  const { data, layout } = JSON.parse(holder.dataset.figure);
  holder.style.height = `${layout.height}px`;
  Plotly.newPlot(holder, data, layout, { responsive: true, displaylogo: false, showSendToCloud: false });
}

// Prompts and replies reach the page only as text nodes.
function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

function shown(name, value) {
  if (value === null) return "";
  if (name === "projection") return value.toFixed(1);
  if (name === "refusal_score") return value.toPrecision(2);
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

function setUpCases(section) {
  const PAGE = 25;
  const rows = JSON.parse(section.dataset.cases);
  const fields = Object.keys(rows[0]);
  const subtitles = { id: "domain", context: "edit", outcome: "reason" };
  const columns = fields.filter((name) => !["alpha", ...Object.values(subtitles)].includes(name));
  const search = document.getElementById("search");
  const more = document.getElementById("more");
  const menus = new Map();
  let limit = PAGE;

  for (const name of ["domain", "label", "context", "alpha", "edit", "outcome"].filter((n) => fields.includes(n))) {
    const menu = Object.assign(document.createElement("select"), { name });
    const values = new Set(rows.map((row) => shown(name, row[name])));
    menu.append(...["all", ...values].map((value) => new Option(value || "none", value)));
    const label = element("label", `${name} `);
    label.append(menu);
    search.parentElement.before(label);
    menus.set(name, menu);
  }
  section.querySelector("thead").insertRow().append(...columns.map((name) => element("th", name)));

  function line(row) {
    const tr = element("tr", "", row.outcome);
    for (const name of columns) {
      const cell = tr.appendChild(element("td", shown(name, row[name]), name));
      const below = row[subtitles[name]];
      if (below) cell.append(element("small", below));
    }
    return tr;
  }

  function draw() {
    const words = search.value.toLowerCase();
    const matching = rows.filter(
      (row) =>
        [...menus].every(([name, menu]) => menu.selectedIndex === 0 || menu.value === shown(name, row[name])) &&
        fields.some((name) => shown(name, row[name]).toLowerCase().includes(words)),
    );
    section.querySelector("tbody").replaceChildren(...matching.slice(0, limit).map(line));
    document.getElementById("count").textContent = `${matching.length} of ${rows.length} rows match.`;
    more.hidden = matching.length <= limit;
  }

  document.getElementById("filters").addEventListener("input", () => {
    limit = PAGE;
    draw();
  });
  more.addEventListener("click", () => {
    limit *= 4;
    draw();
  });
  draw();
}

const cases = document.getElementById("cases");
if (cases) setUpCases(cases);
