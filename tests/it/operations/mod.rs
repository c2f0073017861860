//! Faults, several nodes, limits and the operator's commands.
