"""Sample data and other files that ship with FlowStudio."""
