import { port } from "../network/addresses";
import { boolean } from "../validation/scalars";
import { block } from "../validation/shapes";
import {
    ControllerArgs,
    controllerShape,
    ExtensionServerArgs,
    extensionServerShape,
    ListenerArgs,
    listenerSchema,
} from "./listeners";

/** Makes the scheduler ask each member's `KarmadaSchedulerEstimator` how many replicas fit in that member. */
export interface EstimatorsArgs {
    /** Whether the scheduler uses estimators. Default: true when this block or `descheduler` is given. */
    enabled?: boolean;
    /** The port of every estimator's Service. Default: 10352. */
    port?: number;
}

/** Karmada's scheduler, which assigns workloads to members. Its default health port is 10351. */
export interface SchedulerArgs extends ControllerArgs {
    /** Makes the scheduler ask estimators how many replicas fit in each member. Default: off. */
    estimators?: EstimatorsArgs;
}

/** The descheduler moves replicas that a member cannot schedule, using estimators. Its default health port is 10358. */
export interface DeschedulerArgs extends ControllerArgs {
    /** Whether the descheduler is deployed. Default: true when this block is given. */
    enabled?: boolean;
}

/** The search server, which searches the objects of all members. It listens on port 7444 by default. */
export interface SearchArgs extends ExtensionServerArgs {
    /** Whether the search server is deployed. Default: true when this block is given. */
    enabled?: boolean;
}

/** The metrics adapter, which serves the members' metrics to FederatedHPAs. It listens on port 7445 by default. */
export interface MetricsAdapterArgs extends ExtensionServerArgs {
    /** Whether the metrics adapter is deployed. Default: true when this block is given. */
    enabled?: boolean;
    /** The listener for the adapter's own Prometheus metrics. The default port is 8080. */
    metrics?: ListenerArgs;
}

/** @internal */
export const schedulerSchema = block<SchedulerArgs>({
    ...controllerShape,
    estimators: block<EstimatorsArgs>({ enabled: boolean, port }),
});
/** @internal */
export const deschedulerSchema = block<DeschedulerArgs>({ ...controllerShape, enabled: boolean });
/** @internal */
export const searchSchema = block<SearchArgs>({ ...extensionServerShape, enabled: boolean });
/** @internal */
export const metricsAdapterSchema = block<MetricsAdapterArgs>({
    ...extensionServerShape,
    enabled: boolean,
    metrics: listenerSchema,
});
