/** Shows the browser's file picker. It must be called while a press is being handled. */
export function chooseFiles(): Promise<File[]> {
  // No kind of file is named: a tablet's picker would hide those whose type it does not know.
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    multiple: true,
    hidden: true,
  });
  // Safari tells nothing of an input that is not in the document.
  document.body.append(input);
  return new Promise((resolve) => {
    const finish = () => {
      resolve([...(input.files ?? [])]);
      input.remove();
    };
    input.addEventListener("change", finish);
    input.addEventListener("cancel", finish);
    input.click();
  });
}
