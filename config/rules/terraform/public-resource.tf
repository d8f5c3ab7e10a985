resource "aws_s3_bucket" "reports" {
  # ruleid: terraform-public-bucket
  acl = "public-read-write"
}

resource "aws_s3_bucket_acl" "website" {
  # ok: terraform-public-bucket
  acl = "public-read"
}

resource "google_storage_bucket_iam_member" "backups" {
  # ruleid: terraform-public-bucket
  member = "allUsers"
}

resource "google_cloud_run_service_iam_member" "api" {
  # ok: terraform-public-bucket
  member = "allUsers"
}

resource "azurerm_storage_container" "exports" {
  # ruleid: terraform-public-bucket
  container_access_type = "blob"
}

resource "aws_db_instance" "main" {
  # ruleid: terraform-public-database
  publicly_accessible = true
}

resource "aws_db_instance" "replica" {
  # ok: terraform-public-database
  publicly_accessible = false
}

resource "aws_db_snapshot" "nightly" {
  # ruleid: terraform-public-database
  shared_accounts = ["all"]
}

resource "google_sql_database_instance" "main" {
  settings {
    ip_configuration {
      authorized_networks {
        # ruleid: terraform-public-database
        value = "0.0.0.0/0"
      }
    }
  }
}

resource "azurerm_mssql_firewall_rule" "all" {
  start_ip_address = "0.0.0.0"
  # ruleid: terraform-public-database
  end_ip_address = "255.255.255.255"
}
