// The server keeps UTC, where an evening's game may fall on the next day. Show the reader's date.
for (const time of document.querySelectorAll("time[datetime]")) {
  time.textContent = new Date(time.dateTime).toLocaleDateString("en-GB", { dateStyle: "full" });
}
