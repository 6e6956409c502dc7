/** Whether a list of `--controllers` runs one. The first entry that names it decides, and without one, "*" does. */
export function runsController(name: string, list: string[] = ["*"]): boolean {
    const entry = list.find((item) => item.replace(/^-/, "") === name);
    return entry ? entry === name : list.includes("*");
}
