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

/** Has the scheduler ask each member's `KarmadaSchedulerEstimator` how many replicas fit. */
export interface EstimatorsArgs {
    /** Default: true when this block or the descheduler is given. */
    enabled?: boolean;
    /** The port of every estimator's Service. Default: 10352. */
    port?: number;
}

/** Karmada's scheduler. Its health listener is on 10351 by default. */
export interface SchedulerArgs extends ControllerArgs {
    /** Off unless given. */
    estimators?: EstimatorsArgs;
}

/** Moves replicas that a member cannot schedule. It needs estimators. Its health listener is on 10358 by default. */
export interface DeschedulerArgs extends ControllerArgs {
    /** Default: true when this block is given. */
    enabled?: boolean;
}

/** Searches the members' objects. It listens on 7444 by default. */
export interface SearchArgs extends ExtensionServerArgs {
    /** Default: true when this block is given. */
    enabled?: boolean;
}

/** Serves the members' metrics through Karmada, for FederatedHPAs. It listens on 7445 by default. */
export interface MetricsAdapterArgs extends ExtensionServerArgs {
    /** Default: true when this block is given. */
    enabled?: boolean;
    /** Its own Prometheus listener. The default port is 8080. */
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
