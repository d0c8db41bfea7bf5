from flowstudio.authoring import Context, OutputNode, Records, Report, Settings, Table


class TableOutput(OutputNode[Settings]):
    """Shows the records."""

    id = "output.table"
    title = "Table"
    icon = "mdi6.table"

    def report(self, settings: Settings, table: Table, context: Context) -> Report:
        return Report((Records(table),), {"rows": len(table)})
