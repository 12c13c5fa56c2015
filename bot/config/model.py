"""The shape of `driftbot.yaml`."""

from __future__ import annotations

import os
import re
from datetime import timedelta
from pathlib import Path, PurePosixPath
from typing import Literal, Self

from pydantic import Field, PrivateAttr, model_validator

from bot.config.fields import (
    ChannelId,
    Duration,
    EnvValue,
    Name,
    PersonId,
    RoleArn,
    ScheduleText,
    Section,
    Timezone,
)
from bot.config.rules import Reminders, WhitelistRule
from bot.domain.changes import Severity
from bot.domain.schedules import Schedule


class Aws(Section):
    role_arn: RoleArn | None = None
    apply_role_arn: RoleArn | None = None
    regions: tuple[str, ...] = ()


class Inherited(Section):
    """Set on an environment for all its stacks, or on one stack."""

    channel: ChannelId | None = None
    schedule: ScheduleText | None = None
    operators: tuple[PersonId, ...] = ()
    approvals: int = Field(1, ge=1, le=10)
    revert: bool = True
    min_severity: Severity = Severity.LOW
    aws: Aws = Aws()
    timeout: Duration = timedelta(minutes=15)


class Stack(Inherited):
    """As `Config.stacks` gives it, a stack is named and holds all that it inherits."""

    name: Name = ""
    engine: Literal["terraform", "opentofu"] = "terraform"
    path: str = Field(min_length=1)
    repo: str | None = None
    ref: str | None = None
    workspace: str | None = None
    var_files: tuple[str, ...] = ()
    backend_config: tuple[str, ...] = ()
    env: dict[str, EnvValue] = Field(default_factory=dict, repr=False)
    """`${NAME}` is left as written; the engine fills it in when it starts a program."""

    _environment: str = PrivateAttr("")
    _base: Path = PrivateAttr(default_factory=Path.cwd)

    @property
    def environment(self) -> str:
        return self._environment

    @property
    def base(self) -> Path:
        """The configuration file's folder, where `path` starts unless there is a `repo`."""
        return self._base

    @property
    def is_glob(self) -> bool:
        return re.search(r"[*?\[]", self.path) is not None

    def placed(self, environment: str, base: Path) -> Self:
        copy = self.model_copy()
        copy._environment, copy._base = environment, base
        return copy

    def match(self, path: str) -> Self:
        """The stack at `path`, one of this glob's matches, named for the part that matched."""
        fixed = re.split(r"[*?\[]", self.path, maxsplit=1)[0].rpartition("/")[0]
        tail = os.path.relpath(path, fixed or ".")
        if tail == ".":
            tail = self._folder_name(path)
        prefix = "" if self.name == self.path else f"{self.name}/"
        return self.model_copy(update={"path": path, "name": prefix + tail})

    def default_name(self) -> str:
        return self.path if self.is_glob else self._folder_name(self.path)

    def _folder_name(self, path: str) -> str:
        if self.repo:
            repository = re.split(r"[/:]", self.repo.rstrip("/"))[-1].removesuffix(".git")
            return PurePosixPath(path).name or repository
        return Path(os.path.normpath(self._base / path)).name

    @model_validator(mode="after")
    def _ref_needs_repo(self) -> Self:
        if self.ref and not self.repo:
            raise ValueError("ref needs a repo. Add repo, or remove ref to scan the folder.")
        return self


class Environment(Inherited):
    timezone: Timezone = "UTC"
    members: tuple[PersonId, ...] | None = None
    guests: tuple[PersonId, ...] = ()
    reminders: Reminders = Reminders()
    whitelist: tuple[WhitelistRule, ...] = ()
    stacks: tuple[Stack, ...] = Field(min_length=1)

    def hand_down(self, stack: Stack) -> Stack:
        unset = Inherited.model_fields.keys() - stack.model_fields_set
        update = {key: getattr(self, key) for key in unset}
        update["aws"] = self.aws.model_copy(update=stack.aws.model_dump(exclude_unset=True))
        update["revert"] = self.revert and stack.revert
        update["name"] = stack.name or stack.default_name()
        return stack.model_copy(update=update)


class Config(Section):
    workers: int = Field(default_factory=lambda: os.cpu_count() or 2, ge=1, le=256)
    fast_scans: bool = True
    scans_per_account: int = Field(4, ge=1, le=256)
    audit_channel: ChannelId | None = None
    command: str = Field("/drift", pattern=r"^/[a-z0-9_-]{1,31}$")
    whitelist: tuple[WhitelistRule, ...] = ()
    environments: dict[Name, Environment] = Field(min_length=1)

    _stacks: dict[str, tuple[Stack, ...]] = PrivateAttr(default_factory=dict)
    _entries: dict[tuple[str, str], Stack] = PrivateAttr(default_factory=dict)

    def stacks(self, environment: str) -> tuple[Stack, ...]:
        """The environment's entries; a glob is still one entry."""
        return self._stacks[environment]

    def entry(self, environment: str, name: str) -> Stack | None:
        return self._entries.get((environment, name))

    def channels(self, environment: str) -> list[str]:
        """The environment's own first."""
        stacks = (stack.channel for stack in self.stacks(environment))
        named = dict.fromkeys([self.environments[environment].channel, *stacks])
        return [channel for channel in named if channel]

    def schedules(self, environment: str) -> list[Schedule]:
        timezone = self.environments[environment].timezone
        texts = {entry.schedule for entry in self.stacks(environment)}
        return [Schedule(text, timezone, environment) for text in texts if text]

    def anchor(self, base: Path) -> Self:
        """Resolve every stack against the folder that holds the file."""
        self._stacks = {
            name: tuple(env.hand_down(stack.placed(name, base)) for stack in env.stacks)
            for name, env in self.environments.items()
        }
        self._entries = {(s.environment, s.name): s for ss in self._stacks.values() for s in ss}
        return self
