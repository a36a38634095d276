from config.cli import morelike

morelike(prog_name="morelike")
