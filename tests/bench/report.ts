/** The measurements of one benchmark round, by name. */
export type Figures = Record<string, number>;

const HEADLINE = [
    "installVsOperator",
    "installVsInit",
    "previewVsMinimal",
    "changeVsInstall",
    "destroyVsInstall",
    "memoryVsOperator",
    "stateMegabytes",
];

function median(values: number[]): number {
    const sorted = [...values].sort((a, b) => a - b);
    return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

export const roundText = (round: Figures): string =>
    Object.entries(round)
        .map(([name, value]) => `${name}=${value.toFixed(2)}`)
        .join(" ");

/** Formats each figure's median and range, followed by the medians of the `HEADLINE` figures as one line of JSON. */
export function summaryText(rounds: Figures[]): string {
    const valuesOf = (name: string) => rounds.map((round) => round[name]);
    const lines = Object.keys(rounds[0]).map((name) => {
        const values = valuesOf(name);
        const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)].map((value) =>
            value.toFixed(2),
        );
        return `${name.padEnd(28)} ${middle} (${least} to ${most})`;
    });
    const medians = HEADLINE.map((name) => [name, Number(median(valuesOf(name)).toFixed(3))]);
    return [...lines, JSON.stringify(Object.fromEntries(medians))].join("\n");
}
