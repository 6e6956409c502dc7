// A rotation moves a plane along one line of steps: 1/Finish, 2/Trust, 2/Switch, 2/Finish, 3/Trust, and so on.
import { RotationInfo, RotationPhase } from "../arguments/rotation";
import { KeyRing } from "./types";

export const FIRST_ROTATION: RotationInfo = { generation: 1, phase: "Finish" };

const PHASES: RotationPhase[] = ["Trust", "Switch", "Finish"];

export const stepOf = ({ generation, phase }: RotationInfo): number => 3 * generation + PHASES.indexOf(phase);
export const rotationAt = (step: number): RotationInfo => ({
    generation: Math.floor(step / 3),
    phase: PHASES[step % 3],
});

/** The form in which annotations and state hold a rotation, such as `2/Trust`. */
export const formatRotation = ({ generation, phase }: RotationInfo): string => `${generation}/${phase}`;

export function parseRotation(text: string): RotationInfo {
    const [generation, phase] = text.split("/");
    return { generation: Number(generation), phase: phase as RotationPhase };
}

/** Which generation of keys signs at this step, and which are trusted. The older one comes first. */
export function generationsOf({ generation, phase }: RotationInfo): KeyRing<number> {
    return {
        active: phase === "Trust" ? generation - 1 : generation,
        accepted: phase === "Finish" ? [generation] : [generation - 1, generation],
    };
}

/** Generation 1 has no suffix, because released stacks know its resources by their plain names. */
export const withGeneration = (name: string, generation: number): string =>
    generation === 1 ? name : `${name}-${generation}`;
