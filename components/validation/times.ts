import { textAs } from "./scalars";

const FIELDS = [
    { least: 0, most: 59 },
    { least: 0, most: 23 },
    { least: 1, most: 31 },
    { least: 1, most: 12, names: "jan feb mar apr may jun jul aug sep oct nov dec" },
    { least: 0, most: 6, names: "sun mon tue wed thu fri sat" },
];

function isField(text: string, { least, most, names }: (typeof FIELDS)[number]): boolean {
    const valueOf = (word: string): number =>
        /^\d+$/.test(word) ? Number(word) : (names?.split(" ").indexOf(word.toLowerCase()) ?? -1) + least;
    return text.split(",").every((item) => {
        const [whole, first, last = first] = /^(?:[*?]|(\w+)(?:-(\w+))?)(?:\/[1-9]\d*)?$/.exec(item) ?? [];
        if (whole === undefined || first === undefined) return whole !== undefined;
        return least <= valueOf(first) && valueOf(first) <= valueOf(last) && valueOf(last) <= most;
    });
}

/** A CronJob's schedule. */
export const schedule = textAs(
    'is not a cron schedule. Give minute, hour, day, month and weekday, such as "0 */6 * * *", or "@daily".',
    (text) => {
        const fields = text.split(/\s+/);
        const isValid =
            fields.length === FIELDS.length && fields.every((field, index) => isField(field, FIELDS[index]));
        return isValid || /^@(yearly|monthly|weekly|daily|hourly)$/.test(text) ? fields.join(" ") : undefined;
    },
);

export const instant = textAs('is not a time with its zone. Write it as "2030-01-31T12:00:00Z".', (text) =>
    /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(\.\d+)?(Z|[-+]\d\d:?\d\d)$/.test(text) && Date.parse(text)
        ? new Date(text).toISOString().replace(/\.\d+/, "")
        : undefined,
);
