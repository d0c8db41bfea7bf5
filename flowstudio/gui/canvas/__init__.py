"""The canvas. It speaks in node ids, and asks the document to make every change."""
