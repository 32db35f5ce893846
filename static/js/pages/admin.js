/** On a phone the admin's tables become lists, in which each cell needs its column's name. */
for (const table of document.querySelectorAll("#result_list, .tabular table")) {
  const headings = table.querySelectorAll("thead th");
  for (const row of table.querySelectorAll("tbody tr")) {
    [...row.children].forEach((cell, column) => {
      cell.setAttribute("data-label", headings[column]?.textContent?.trim() ?? "");
    });
  }
}
