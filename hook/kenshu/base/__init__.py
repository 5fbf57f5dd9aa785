"""Files, limits, processes and the action: what every other package stands on."""
