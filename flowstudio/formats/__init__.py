"""Reading and writing data files. Sources and exports are thin nodes over these."""
