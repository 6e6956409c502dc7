import { z } from "zod";
import { Problem, problemIf } from "./problems";
import { textAs } from "./scalars";
import { plain, reject } from "./shapes";
import { CONFIG_TIME } from "./unquoted";

const FIELDS = [
    { least: 0, most: 59 },
    { least: 0, most: 23 },
    { least: 1, most: 31 },
    { least: 1, most: 12, names: "jan feb mar apr may jun jul aug sep oct nov dec" },
    { least: 0, most: 6, names: "sun mon tue wed thu fri sat" },
];

const DAYS_IN_MONTH = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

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

const NAMED_SCHEDULE = /^@(yearly|annually|monthly|weekly|daily|midnight|hourly)$/;

const selectedBy = (fields: string[]): number[][] => FIELDS.map((limits, index) => valuesOf(fields[index], limits));

/** A CronJob's schedule. */
export const schedule = textAs(
    'is not a cron schedule. Give minute, hour, day, month and weekday, such as "0 */6 * * *", or "@daily".',
    (text) => {
        const fields = text.split(/\s+/);
        const isValid = fields.length === FIELDS.length && selectedBy(fields).every((values) => values.length > 0);
        return isValid || NAMED_SCHEDULE.test(text) ? fields.join(" ") : undefined;
    },
);

/** Warns of a schedule that never runs, such as one for 30 February. Some users want that, to start Jobs by hand. */
export function scheduleProblems(path: string, value: string | undefined): Problem[] {
    if (value === undefined || NAMED_SCHEDULE.test(value)) return [];
    const fields = value.split(" ");
    const [, , days, months] = selectedBy(fields);
    // A schedule that names weekdays also runs on those, whatever the day of the month.
    const namesWeekdays = !fields[4].split(",").some((item) => /^[*?](\/1)?$/.test(item));
    const runs = namesWeekdays || months.some((month) => Math.min(...days) <= DAYS_IN_MONTH[month - 1]);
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
