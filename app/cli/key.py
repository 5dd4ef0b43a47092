"""`oversix key`: the host's key, which is also the teacher's."""

import click


@click.command()
@click.option("--new", is_flag=True, help="Make a new key, and shut out every old one.")
def key(new: bool) -> None:
    """Print the end of the link that makes a browser the host's or the teacher's."""
    from oversix.app.caller import host_key
    from oversix.exercises.records import RecordsError, open_records
    from oversix.exercises.records.invitations import Keys

    try:
        with open_records() as records:
            if new:
                Keys(records).revoke_all()
            click.echo(f"/host/{host_key(records)}")
    except (OSError, RecordsError) as trouble:
        raise click.ClickException(str(trouble)) from None
    click.echo("Put that after the address of oversix, and keep it to yourself.", err=True)
