"""Storage, databases and caches."""

from __future__ import annotations

from adapters.aws.inventory.rows import Call, Risk, Row, among, starts
from bot.domain.changes import Severity

_HOLDS_DATA = "new data store"
_PUBLIC = (Risk("PubliclyAccessible", Severity.HIGH, "new database with a public address"),)
# These answer through the RDS API, and have Terraform types of their own.
_RDS_ONLY = "Engine != 'docdb' && Engine != 'neptune'"

ROWS = (
    Row(
        "aws_s3_bucket", "AWS::S3::Bucket", "s3", "CreateBucket",
        Call("ListBuckets", "Buckets", page=1000, action="ListAllMyBuckets"), "Name",
        arn="BucketArn", home="BucketRegion",
        incidental=starts("Name", "cf-templates-", "elasticbeanstalk-"),
        severity=Severity.MEDIUM, reason=_HOLDS_DATA,
    ),
    Row(
        "aws_db_instance", "AWS::RDS::DBInstance", "rds",
        "CreateDBInstance CreateDBInstanceReadReplica RestoreDBInstanceFromDBSnapshot "
        "RestoreDBInstanceToPointInTime",
        Call("DescribeDBInstances", "DBInstances[?!DBClusterIdentifier]"), "DbiResourceId",
        name="DBInstanceIdentifier", arn="DBInstanceArn", import_id="DBInstanceIdentifier",
        gone="DBInstanceStatus == 'deleting'",
        severity=Severity.MEDIUM, reason=_HOLDS_DATA, risks=_PUBLIC,
    ),
    Row(
        "aws_rds_cluster", "AWS::RDS::DBCluster", "rds",
        "CreateDBCluster RestoreDBClusterFromSnapshot RestoreDBClusterToPointInTime",
        Call("DescribeDBClusters", f"DBClusters[?{_RDS_ONLY}]"), "DBClusterIdentifier",
        arn="DBClusterArn", gone="Status == 'deleting'",
        severity=Severity.MEDIUM, reason=_HOLDS_DATA,
    ),
    Row(
        "aws_rds_cluster_instance", "AWS::RDS::DBInstance", "rds", "CreateDBInstance",
        Call("DescribeDBInstances", f"DBInstances[?DBClusterIdentifier && {_RDS_ONLY}]"),
        "DBInstanceIdentifier",
        arn="DBInstanceArn", gone="DBInstanceStatus == 'deleting'",
        # A cluster that is not Aurora makes its own instances.
        incidental="!starts_with(Engine, 'aurora') || "
        + starts("DBInstanceIdentifier", "application-autoscaling-"),
        severity=Severity.MEDIUM, risks=_PUBLIC,
    ),
    Row(
        "aws_db_subnet_group",
        "AWS::RDS::DBSubnetGroup AWS::DocDB::DBSubnetGroup AWS::Neptune::DBSubnetGroup",
        "rds", "CreateDBSubnetGroup",
        Call("DescribeDBSubnetGroups", "DBSubnetGroups"), "DBSubnetGroupName",
        arn="DBSubnetGroupArn",
        incidental="DBSubnetGroupName == 'default' || "
        + starts("DBSubnetGroupName", "default-vpc-"),
    ),
    Row(
        "aws_db_parameter_group", "AWS::RDS::DBParameterGroup AWS::Neptune::DBParameterGroup",
        "rds", "CreateDBParameterGroup CopyDBParameterGroup",
        Call("DescribeDBParameterGroups", "DBParameterGroups"), "DBParameterGroupName",
        arn="DBParameterGroupArn", incidental=starts("DBParameterGroupName", "default."),
    ),
    Row(
        "aws_dynamodb_table", "AWS::DynamoDB::Table AWS::DynamoDB::GlobalTable", "dynamodb",
        "CreateTable RestoreTableFromBackup RestoreTableToPointInTime",
        Call("ListTables", "TableNames"), "Value",
        arn="arn:{partition}:dynamodb:{region}:{account}:table/{Value}".format_map,
        severity=Severity.MEDIUM, reason=_HOLDS_DATA,
    ),
    Row(
        "aws_elasticache_cluster", "AWS::ElastiCache::CacheCluster", "elasticache",
        "CreateCacheCluster",
        Call("DescribeCacheClusters", "CacheClusters"), "CacheClusterId",
        arn="ARN", gone=among("CacheClusterStatus", "deleting", "deleted"),
        incidental="ReplicationGroupId", severity=Severity.MEDIUM, reason=_HOLDS_DATA,
    ),
    Row(
        "aws_elasticache_replication_group", "AWS::ElastiCache::ReplicationGroup", "elasticache",
        "CreateReplicationGroup",
        Call("DescribeReplicationGroups", "ReplicationGroups"), "ReplicationGroupId",
        arn="ARN", gone="Status == 'deleting'", severity=Severity.MEDIUM, reason=_HOLDS_DATA,
    ),
    Row(
        "aws_elasticache_subnet_group", "AWS::ElastiCache::SubnetGroup", "elasticache",
        "CreateCacheSubnetGroup",
        Call("DescribeCacheSubnetGroups", "CacheSubnetGroups"), "CacheSubnetGroupName",
        arn="ARN", incidental="CacheSubnetGroupName == 'default'",
    ),
    Row(
        "aws_efs_file_system", "AWS::EFS::FileSystem", "efs", "CreateFileSystem",
        Call("DescribeFileSystems", "FileSystems"), "FileSystemId",
        arn="FileSystemArn", gone=among("LifeCycleState", "deleting", "deleted"),
        severity=Severity.MEDIUM, reason=_HOLDS_DATA,
    ),
    Row(
        "aws_efs_access_point", "AWS::EFS::AccessPoint", "efs", "CreateAccessPoint",
        Call("DescribeAccessPoints", "AccessPoints"), "AccessPointId",
        arn="AccessPointArn", gone=among("LifeCycleState", "deleting", "deleted"),
    ),
    Row(
        "aws_ssm_parameter", "AWS::SSM::Parameter", "ssm", "PutParameter",
        Call("DescribeParameters", "Parameters", page=50), "Name",
        arn="ARN", incidental=starts("Name", "/aws/", "/ec2/keypair/"),
    ),
)  # fmt: skip
