"""CloudFormation's answers, which botocore's Stubber holds to the service's model."""

import json
from datetime import UTC, datetime

from botocore.stub import Stubber

from adapters.aws import credentials
from bot.config import Config

NOW = datetime(2026, 3, 1, 9, tzinfo=UTC)
ACCOUNT = "123456789012"
READER, WRITER = (f"arn:aws:iam::{ACCOUNT}:role/{name}" for name in ("reader", "writer"))
QUEUE, NESTED = "AWS::SQS::Queue", "AWS::CloudFormation::Stack"


def arn(name):
    return f"arn:aws:cloudformation:us-east-1:{ACCOUNT}:stack/{name}/{name}-uuid"


def configured(folder, **settings):
    aws = {"role_arn": READER, "apply_role_arn": WRITER, "regions": ["us-east-1"]}
    stack = {"engine": "cloudformation", "stack_name": "app", "aws": aws, **settings}
    config = Config.model_validate({"environments": {"prod": {"stacks": [stack]}}})
    return config.anchor(folder).stacks("prod")[0]


def row(name, expected=None, actual=None, *places, type_=QUEUE, status=None, **more):
    """A `StackResourceDrift`. By default, each top-level property that differs is a difference."""
    expected = expected or {}
    actual = expected if actual is None else actual
    places = places or [f"/{k}" for k in expected | actual if expected.get(k) != actual.get(k)]
    made = {
        "StackId": arn("app"),
        "LogicalResourceId": name,
        "PhysicalResourceId": f"{name.lower()}-id",
        "ResourceType": type_,
        "Timestamp": NOW,
        "StackResourceDriftStatus": status or ("MODIFIED" if places else "IN_SYNC"),
        **more,
    }
    if status is None:
        difference = {"ExpectedValue": "a", "ActualValue": "b", "DifferenceType": "NOT_EQUAL"}
        made["ExpectedProperties"], made["ActualProperties"] = map(json.dumps, (expected, actual))
        made["PropertyDifferences"] = [{"PropertyPath": place, **difference} for place in places]
    return made


def slower(name, **more):
    return row(name, {"VisibilityTimeout": 30}, {"VisibilityTimeout": 99}, **more)


class Script(Stubber):
    """The calls that one role is to make, in order."""

    def __init__(self):
        super().__init__(credentials.session().client("cloudformation", region_name="us-east-1"))
        self.activate()

    def stack(self, name="app", status="CREATE_COMPLETE", **more):
        stack = {"StackId": arn(name), "StackName": name, "CreationTime": NOW, **more}
        self.add_response("describe_stacks", {"Stacks": [{**stack, "StackStatus": status}]})

    def resources(self, rows, **more):
        keys = ("LogicalResourceId", "PhysicalResourceId", "ResourceType")
        fixed = {"ResourceStatus": "CREATE_COMPLETE", "LastUpdatedTimestamp": NOW}
        listed = [{key: one[key] for key in keys} | fixed for one in rows]
        self.add_response("list_stack_resources", {"StackResourceSummaries": listed, **more})

    def started(self, name="app"):
        answer = {"StackDriftDetectionId": "detection"}
        self.add_response("detect_stack_drift", answer, {"StackName": arn(name)})

    def status(self, status="COMPLETE", **more):
        which = {"StackDriftDetectionId": "detection"}
        answer = {**which, "StackId": arn("app"), "Timestamp": NOW, **more}
        answer["DetectionStatus"] = f"DETECTION_{status}"
        self.add_response("describe_stack_drift_detection_status", answer, which)

    def drifts(self, rows, asked=None, **more):
        answer = {"StackResourceDrifts": list(rows), **more}
        self.add_response("describe_stack_resource_drifts", answer, asked)

    def alone(self, one):
        which = {"StackName": arn("app"), "LogicalResourceId": one["LogicalResourceId"]}
        self.add_response("detect_stack_resource_drift", {"StackResourceDrift": one}, which)

    def template(self, body='{"Resources": {}}'):
        self.add_response("get_template", {"TemplateBody": body})

    def detection(self, rows, name="app", nested=(), **stack):
        """Up to the point where nested stacks are looked at."""
        self.stack(name, **stack)
        children = [row(one, type_=NESTED, PhysicalResourceId=arn(one)) for one in nested]
        self.resources([*rows, *children])
        self.started(name)
        self.status()
        self.drifts(rows)
