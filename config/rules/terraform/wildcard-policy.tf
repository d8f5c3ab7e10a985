data "aws_iam_policy_document" "worker" {
  statement {
    # ruleid: terraform-wildcard-policy
    actions   = ["*"]
    resources = ["*"]
  }
  statement {
    effect = "Deny"
    # ok: terraform-wildcard-policy
    actions   = ["*"]
    resources = ["*"]
  }
  statement {
    # ok: terraform-wildcard-policy
    actions   = ["ec2:DescribeInstances"]
    resources = ["*"]
  }
}

resource "aws_iam_policy" "text" {
  # ruleid: terraform-wildcard-policy
  policy = "${jsonencode({ Statement = [{ "Effect" : "Allow", "Action" : "*", "Resource" : "*" }] })}"
}

resource "aws_s3_bucket_policy" "reports" {
  policy = jsonencode({
    Statement = [
      {
        Effect = "Deny"
        # ok: terraform-public-policy
        Principal = "*"
        Action    = "s3:*"
      },
      {
        Effect = "Allow"
        # ruleid: terraform-public-policy
        Principal = { AWS = "*" }
        Action    = ["s3:GetObject"]
        Resource  = "${aws_s3_bucket.reports.arn}/*"
      },
    ]
  })
}

resource "aws_iam_role_policy_attachment" "worker" {
  # ruleid: terraform-wildcard-policy
  policy_arn = "arn:aws:iam::aws:policy/AdministratorAccess"
}

resource "google_project_iam_member" "worker" {
  # ruleid: terraform-wildcard-policy
  role = "roles/owner"
}

resource "azurerm_role_assignment" "worker" {
  # ruleid: terraform-wildcard-policy
  role_definition_name = "Owner"
}
