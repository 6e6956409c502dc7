import { z } from "zod";
import { Problem, problemIf } from "./problems";
import { CONFIG_TIME } from "./quoting";
import { textAs } from "./scalars";
import { plain, reject } from "./shapes";

const FIELDS = [
    { least: 0, most: 59 },
    { least: 0, most: 23 },
    { least: 1, most: 31 },
    { least: 1, most: 12, names: "jan feb mar apr may jun jul aug sep oct nov dec" },
    { least: 0, most: 6, names: "sun mon tue wed thu fri sat" },
];

/** Dates and weekdays repeat together after 28 years. */
const DAYS_IN_CALENDAR_CYCLE = 28 * 365.25;

/** The values that one field of a schedule selects, or none if the field is not valid. */
function valuesOf(field: string, { least, most, names }: (typeof FIELDS)[number]): number[] {
    const numberOf = (word: string): number =>
        /^\d+$/.test(word) ? Number(word) : (names?.split(" ").indexOf(word.toLowerCase()) ?? -1) + least;
    const values: number[] = [];
    for (const item of field.split(",")) {
        const [whole, from, to, step] = /^(?:[*?]|(\w+)(?:-(\w+))?)(?:\/([1-9]\d*))?$/.exec(item) ?? [];
        const first = from ? numberOf(from) : least;
        const last = to ? numberOf(to) : from && !step ? first : most;
        if (!whole || first < least || first > last || last > most) return [];
        for (let value = first; value <= last; value += Number(step ?? 1)) values.push(value);
    }
    return values;
}

const NAMED_SCHEDULES = new Map([
    ["@yearly", "0 0 1 1 *"],
    ["@annually", "0 0 1 1 *"],
    ["@monthly", "0 0 1 * *"],
    ["@weekly", "0 0 * * 0"],
    ["@daily", "0 0 * * *"],
    ["@midnight", "0 0 * * *"],
    ["@hourly", "0 * * * *"],
]);

const selectedBy = (fields: string[]): number[][] => FIELDS.map((limits, index) => valuesOf(fields[index], limits));

/** A CronJob's schedule. */
export const schedule = textAs(
    'is not a cron schedule. Give minute, hour, day, month and weekday, such as "0 */6 * * *", or "@daily".',
    (text) => {
        const fields = text.split(/\s+/);
        const isValid = fields.length === FIELDS.length && selectedBy(fields).every((values) => values.length > 0);
        return isValid || NAMED_SCHEDULES.has(text) ? fields.join(" ") : undefined;
    },
);

/** The most days from one day on which a valid schedule runs to the next. Undefined if it never runs. */
export function longestGapInDays(text: string): number | undefined {
    const fields = (NAMED_SCHEDULES.get(text) ?? text).split(" ");
    const [, , days, months, weekdays] = selectedBy(fields);
    // A schedule that names both dates and weekdays runs on each day that matches either.
    const namesBoth = [fields[2], fields[4]].every((field) => !/(^|,)[*?](\/1)?(,|$)/.test(field));
    let lastRun: number | undefined;
    let longest: number | undefined;
    for (let day = 1; day <= DAYS_IN_CALENDAR_CYCLE; day++) {
        const date = new Date(Date.UTC(2001, 0, day));
        const [byDate, byWeekday] = [days.includes(date.getUTCDate()), weekdays.includes(date.getUTCDay())];
        if (!months.includes(date.getUTCMonth() + 1) || !(namesBoth ? byDate || byWeekday : byDate && byWeekday))
            continue;
        if (lastRun) longest = Math.max(longest ?? 0, day - lastRun);
        lastRun = day;
    }
    return longest;
}

/** Warns of a schedule that never runs, such as one for 30 February. Some users want that, to start Jobs by hand. */
export function scheduleProblems(path: string, value: string | undefined): Problem[] {
    const runs = value === undefined || longestGapInDays(value) !== undefined;
    const message =
        "never runs, because none of its months has that day. Choose a day that exists, unless you start every run by hand.";
    return problemIf(!runs, { path, value, message, isWarning: true });
}

const TIME_WITH_ZONE = /^(\d{4}-\d\d-\d\d)[T ]\d\d:\d\d:\d\d(\.\d+)?(Z|[-+]\d\d:?\d\d)$/i;

/** A schema for an RFC 3339 time. It also accepts the forms that YAML and Pulumi's config make of an unquoted time. */
export const instant = plain((raw, context) => {
    const text = (raw instanceof Date ? (raw.toJSON() ?? "") : String(raw)).trim().replace(CONFIG_TIME, "$1T$2$3");
    const date = TIME_WITH_ZONE.exec(text)?.[1];
    if (!date) return reject(context, raw, 'is not a time with its zone. Write it as "2030-01-31T12:00:00Z".');
    // JavaScript's own parser would read 31 February as 3 March.
    return z.iso.date().safeParse(date).success && !Number.isNaN(Date.parse(text))
        ? new Date(text).toISOString().replace(/\.\d+/, "")
        : reject(context, raw, "is a date or time that the calendar does not have. Correct it.");
});
