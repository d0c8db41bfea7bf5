"""Rule sets: from trees and by PRISM, with one format and one scorer."""
