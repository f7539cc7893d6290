muster_layer(scenario USES command fire air mesh PRIVATE fmt::fmt)
