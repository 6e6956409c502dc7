import type { Problem } from "../validation/problems";
import type { Flag } from "./flags";
import { flagNameOf, GivenFlag, matchesName } from "./given-flags";
import { FlagProblem, FlagRule, RuleContext, Workload } from "./workload";

type Condition = (value: string | undefined, context: RuleContext) => unknown;

function ruleMaker(isWarning: boolean): (flag: string | RegExp, message: string, when?: Condition) => FlagRule {
    return (flag, message, when = () => true) => ({
        flag,
        check: (value, context) => (when(value, context) ? { message, isWarning } : undefined),
    });
}

/** A rule for a flag that cannot work. */
export const refuseFlag = ruleMaker(false);
/** A rule for a flag that can work, but probably does not do what the user wants. */
export const warnOfFlag = ruleMaker(true);

const ONE_FLAG = /^--?[a-zA-Z][-\w.]*(=.*)?$/s;
const FURTHER_FLAGS = /(?<=[\s,])--[a-zA-Z][-\w.]*|(?<=\s)-(?:v\b|[a-zA-Z][-\w.]*=)/g;

/** Checks the user's flags against the package's own `flags`, and reports the most serious problem of each. */
export function flagProblems(workload: Workload, flags: Flag[]): Problem[] {
    const { given, flagRules } = workload;
    const hasFlag = (name: string): boolean =>
        given.has(name) || flags.some((flag) => flag.name === name && flag.value !== undefined);
    const reserved = (name: string): Flag | undefined => flags.find((flag) => flag.name === name && !flag.overridable);

    function problemOf(flag: GivenFlag, index: number): FlagProblem | undefined {
        const further = flag.text.match(FURTHER_FLAGS) ?? [];
        if (further.length > 0) {
            const others = [flag.text, ...further].flatMap((text) => reserved(flagNameOf(text)) ?? []);
            const advice = others.map((other) => ` It also ${reservedMessage(other)}`).join("");
            return { message: `holds several flags. Write one flag in each entry.${advice}` };
        }
        const own = reserved(flag.name);
        if (own) return { message: reservedMessage(own) };
        if (flag.isVariable && given.all.some(({ name, isVariable }) => name === flag.name && !isVariable)) {
            return {
                message: `sets --${flag.name}, as ${workload.pathOf("extraArgs")} does, and the program exits when it gets both. Remove one of the two.`,
            };
        }
        if (!flag.isVariable && !ONE_FLAG.test(flag.text)) {
            // In ["--reserved", "value"], the first entry is already reported, so the second needs no message.
            if (!flag.name && index > 0 && reserved(given.all[index - 1].name)) return undefined;
            return { message: 'is not a flag. Write each with its value as one entry, such as "--v=4".' };
        }
        // In ["--flag", "value"], the second entry is reported. Rules would misread the first as "--flag=true".
        if (given.all[index + 1]?.name === "" && !flag.text.includes("=")) return undefined;
        const problems = flagRules
            .filter((rule) => matchesName(rule.flag, flag))
            .flatMap((rule) => rule.check(flag.value, { given, workload, hasFlag }) ?? []);
        return problems.find(({ isWarning }) => !isWarning) ?? problems[0];
    }

    return given.all.flatMap((flag, index) => {
        const problem = problemOf(flag, index);
        return problem ? [{ path: flag.path, value: flag.text, ...problem }] : [];
    });
}

function reservedMessage({ name, setBy }: Flag): string {
    return setBy
        ? `sets --${name}, which has a typed argument. Use ${setBy} instead.`
        : `sets --${name}, which the package needs as it is. Remove it.`;
}
