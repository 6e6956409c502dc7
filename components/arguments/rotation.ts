import { integer, oneOf, text } from "../validation/scalars";
import { block, list } from "../validation/shapes";

export const RotationPhase = {
    /** The new keys are created and trusted. The old keys still sign. */
    Trust: "Trust",
    /** The new keys sign every certificate and token. The old keys are still trusted. */
    Switch: "Switch",
    /** The old keys are deleted, and whatever they signed is refused. */
    Finish: "Finish",
} as const;
/** One of the three steps of a rotation. Each takes one `pulumi up`. */
export type RotationPhase = (typeof RotationPhase)[keyof typeof RotationPhase];

/** How far a control plane is in replacing its CAs and its token-signing key. */
export interface RotationInfo {
    /** The number of the newest set of keys. A control plane starts with generation 1. */
    generation: number;
    /** The phase of the rotation to that generation. */
    phase: RotationPhase;
}

/** Replaces every CA and the token-signing key, in three runs of `pulumi up`. */
export interface RotationArgs {
    /** The generation to rotate to. Increase it by one to start a rotation, and keep it afterwards. */
    generation: number;
    /** `Trust`, then `Switch`, then `Finish`. */
    phase: RotationPhase;
    /** Pull members that `Switch` or `Finish` may cut off, because they lack the new keys. `*` skips the whole check. */
    skipMembers?: string[];
}

/** @internal */
export const rotationSchema = block<RotationArgs>(
    { generation: integer(1, 9999), phase: oneOf(RotationPhase), skipMembers: list(text) },
    ["generation", "phase"],
);
