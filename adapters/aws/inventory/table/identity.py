"""Identities, keys and secrets."""

from __future__ import annotations

from adapters.aws.inventory.rows import Call, Row, among, starts
from bot.domain.changes import Severity

_ACCESS = "new access to the account"

ROWS = (
    Row(
        "aws_iam_user", "AWS::IAM::User", "iam", "CreateUser",
        Call("ListUsers", "Users", page=1000), "UserName",
        arn="Arn", severity=Severity.HIGH, reason=_ACCESS,
    ),
    Row(
        "aws_iam_access_key", "AWS::IAM::AccessKey", "iam", "CreateAccessKey",
        Call("ListUsers", "Users", page=1000), "AccessKeyId",
        then=Call("ListAccessKeys", "AccessKeyMetadata", given={"UserName": "UserName"}),
        name="parent.UserName", severity=Severity.HIGH, reason="new long-lived access key",
    ),
    Row(
        "aws_iam_role", "AWS::IAM::Role", "iam", "CreateRole",
        Call("ListRoles", "Roles", page=1000), "RoleName",
        arn="Arn",
        incidental=" || ".join((
            starts("Path", "/aws-service-role/", "/aws-reserved/"),
            among("RoleName", "OrganizationAccountAccessRole", "AWSControlTowerExecution"),
            starts("RoleName", "stacksets-exec-", "aws-controltower-"),
        )),
        severity=Severity.HIGH, reason=_ACCESS,
    ),
    Row(
        "aws_iam_policy", "AWS::IAM::ManagedPolicy", "iam", "CreatePolicy",
        Call("ListPolicies", "Policies", fixed={"Scope": "Local"}, page=1000), "Arn",
        name="PolicyName", arn="Arn", severity=Severity.MEDIUM, reason="new permissions",
    ),
    Row(
        "aws_iam_group", "AWS::IAM::Group", "iam", "CreateGroup",
        Call("ListGroups", "Groups", page=1000), "GroupName",
        arn="Arn", severity=Severity.MEDIUM, reason="new permissions",
    ),
    Row(
        "aws_iam_instance_profile", "AWS::IAM::InstanceProfile", "iam", "CreateInstanceProfile",
        Call("ListInstanceProfiles", "InstanceProfiles", page=1000), "InstanceProfileName",
        arn="Arn",
        incidental=starts("InstanceProfileName", "eks-") + " || " + starts("Path", "/karpenter/"),
    ),
    Row(
        "aws_iam_openid_connect_provider", "AWS::IAM::OIDCProvider", "iam",
        "CreateOpenIDConnectProvider",
        Call("ListOpenIDConnectProviders", "OpenIDConnectProviderList"), "Arn",
        arn="Arn", severity=Severity.HIGH, reason=_ACCESS,
    ),
    Row(
        "aws_kms_key", "AWS::KMS::Key AWS::KMS::ReplicaKey", "kms", "CreateKey",
        Call("ListKeys", "Keys", page=1000), "parent.KeyId",
        then=Call("DescribeKey", "[KeyMetadata]", given={"KeyId": "KeyId"}, optional=True),
        arn="parent.KeyArn", gone=among("KeyState", "PendingDeletion", "PendingReplicaDeletion"),
        incidental="KeyManager == 'AWS'", severity=Severity.MEDIUM,
    ),
    Row(
        "aws_kms_alias", "AWS::KMS::Alias", "kms", "CreateAlias",
        Call("ListAliases", "Aliases"), "AliasName",
        arn="AliasArn", incidental=starts("AliasName", "alias/aws/"),
    ),
    Row(
        "aws_secretsmanager_secret", "AWS::SecretsManager::Secret", "secretsmanager",
        "CreateSecret",
        Call("ListSecrets", "SecretList", page=100), "ARN",
        name="Name", arn="ARN", gone="DeletedDate",
        # A replica follows the secret in its primary region.
        incidental="OwningService || (PrimaryRegion || region) != region",
        severity=Severity.MEDIUM,
    ),
    Row(
        "aws_cognito_user_pool", "AWS::Cognito::UserPool", "cognito-idp", "CreateUserPool",
        Call("ListUserPools", "UserPools", page=60), "Id",
        name="Name", severity=Severity.MEDIUM,
    ),
)  # fmt: skip
