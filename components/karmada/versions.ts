import { textAs } from "../validation/scalars";
import type { Schema } from "../validation/shapes";

export interface Version {
    major: number;
    minor: number;
    patch: number;
}

export interface Versions {
    version: string;
    kubernetesVersion: string;
}

export function readVersion(text: string): Version {
    const [, major, minor, patch] = /^v?(\d+)\.(\d+)\.(\d+)$/i.exec(text) ?? [];
    return { major: Number(major), minor: Number(minor), patch: Number(patch) };
}

/** A release of major version 1, in the form `v1.18.2`. A pre-release is not one. */
export function versionFrom(oldestMinor: number, example: string): Schema<string> {
    const rule = (text: string): string =>
        /^v?\d+\.\d+$/i.test(text)
            ? `has no patch number, so it names no single release. Write it in full, such as "${example}".`
            : `is not supported. Use a final 1.x release from 1.${oldestMinor} on, such as "${example}".`;
    return textAs(rule, (text) => {
        const { major, minor, patch } = readVersion(text);
        return major === 1 && minor >= oldestMinor ? `v${major}.${minor}.${patch}` : undefined;
    });
}
