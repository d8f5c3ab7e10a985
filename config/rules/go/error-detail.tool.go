// Apart, because only a file's first is reported.
package main

func convert(c *gin.Context) {
	out, err := exec.Command("convert", "in.png", "out.gif").CombinedOutput()
	if err != nil {
		// ruleid: go-error-detail
		c.JSON(http.StatusInternalServerError, gin.H{"error": string(out)})
	}
}
