"""Runs guest.c."""

from harness import BUILD, ToolTest

GUEST = BUILD / "tests" / "inputs" / "guest"
PLUGINS = BUILD / "cootrt" / "plugins-1"


class GuestTest(ToolTest):
    def guest(self, program=GUEST, plugins=PLUGINS, **options):
        """Gives what it prints, by name."""
        lines = self.tool(program, plugins, **options).stdout.splitlines()
        found = dict(line.split(" = ", 1) for line in lines)
        self.assertEqual(found["hundredths"], "7525")
        return found
